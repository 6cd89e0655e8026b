"""An isolated LAN for tests that open WebRTC connections. Needs Linux, root, `ip` and `nsenter`.

Each device is a network namespace with one veth link to a bridge in another namespace. No link leads to the
machine's own namespace, so no packet can leave. The namespaces have no names: they end with this process.
"""

import os
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

SUBNET_PREFIX = "192.0.2."  # TEST-NET-1, from RFC 5737
GATEWAY_ADDRESS = f"{SUBNET_PREFIX}1"  # no namespace has it
CURRENT_NAMESPACE_PATH = "/proc/thread-self/ns/net"


@contextmanager
def _restore_namespace_on_exit() -> Iterator[None]:
    descriptor = os.open(CURRENT_NAMESPACE_PATH, os.O_RDONLY)
    try:
        yield
    finally:
        os.setns(descriptor, os.CLONE_NEWNET)
        os.close(descriptor)


class NetworkNamespace:
    """A new namespace with loopback up and IPv6 off."""

    def __init__(self) -> None:
        """Create a Linux network namespace with its loopback interface up, without staying in it."""
        with _restore_namespace_on_exit():
            os.unshare(os.CLONE_NEWNET)
            self._descriptor = os.open(CURRENT_NAMESPACE_PATH, os.O_RDONLY)
            for path in Path("/proc/sys/net/ipv6/conf").glob("default/disable_ipv6"):
                path.write_text("1")
        self.path = f"/proc/{os.getpid()}/fd/{self._descriptor}"
        self.run_command("ip link set lo up")

    @contextmanager
    def enter_namespace(self) -> Iterator[None]:
        """Move the calling thread here. The sockets and processes that it creates meanwhile stay here."""
        with _restore_namespace_on_exit():
            os.setns(self._descriptor, os.CLONE_NEWNET)
            yield

    def run_command(self, command: str) -> str:
        """Run the space-separated `command` here, and return its output."""
        with self.enter_namespace():
            return subprocess.run(command.split(), check=True, stdout=subprocess.PIPE, text=True).stdout

    def close(self) -> None:
        os.close(self._descriptor)


class VirtualNetwork:
    """A bridge that forwards no multicast, and so blocks mDNS, as many Wi-Fi networks do."""

    def __init__(self) -> None:
        """Create a network namespace with a bridge that acts as the switch."""
        self.switch = NetworkNamespace()
        self.switch.run_command("ip link add bridge0 up type bridge mcast_snooping 0")
        self.namespaces: list[NetworkNamespace] = []

    def add_namespace(self) -> NetworkNamespace:
        """Attach a new namespace, whose only route is to the subnet."""
        namespace = NetworkNamespace()
        self.namespaces.append(namespace)
        port = self._get_port_name(namespace)
        self.switch.run_command(f"ip link add {port} type veth peer name eth0 netns {namespace.path}")
        self.switch.run_command(f"ip link set {port} up")
        self.set_forwarding(namespace, True)
        namespace.run_command(f"ip address add {self.get_address(namespace)}/24 dev eth0")
        namespace.run_command("ip link set eth0 up")
        return namespace

    def get_address(self, namespace: NetworkNamespace) -> str:
        return f"{SUBNET_PREFIX}{10 + self.namespaces.index(namespace)}"

    def set_forwarding(self, namespace: NetworkNamespace, is_enabled: bool) -> None:
        """Forward or discard every packet to and from `namespace`. Its own interface stays up."""
        port = self._get_port_name(namespace)
        self.switch.run_command(f"ip link set {port} {'master bridge0' if is_enabled else 'nomaster'}")
        if is_enabled:
            self.switch.run_command(f"ip link set {port} type bridge_slave mcast_flood off")

    def _get_port_name(self, namespace: NetworkNamespace) -> str:
        """Return the name of the switch's interface that connects to `namespace`."""
        return f"port{self.namespaces.index(namespace)}"

    def close(self) -> None:
        for namespace in (*self.namespaces, self.switch):
            namespace.close()

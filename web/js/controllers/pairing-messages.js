// What a player is told when pairing fails. A guest may have no Python running, so the text is here.
const NETWORK_ADVICE =
  "Put both on the same Wi-Fi. Hotel and café Wi-Fi often keeps devices apart: then turn on one phone's hotspot, and join that.";

export const PAIRING_MESSAGES = {
  unreachable: `The two devices could not reach each other. ${NETWORK_ADVICE} Then have your guest scan the new code.`,
  needsCamera: `The two devices could not reach each other. Allow this page to use the camera, which also lets your guest find this device, and reload. ${NETWORK_ADVICE}`,
  noNetwork: "This device does not seem to be on a network. Join a Wi-Fi or a phone's hotspot, and reload.",
  unavailable:
    "Pairing could not start. Connect to the internet and reload this page, or try another browser.",
  version:
    "The two devices have different versions of Euchre. On each, connect to the internet, leave Euchre open for a minute, then close it and open it again. Then pair once more.",
  notReply: "That is not a whole reply code. Scan or copy the code that your guest's screen shows.",
  invitationAsReply: "That is the invitation. Your guest opens it, and their screen then shows a reply code.",
  usedInvitation:
    "That reply is to an invitation that is old or used. Have your guest scan the code shown now.",
  notInvitation: "That is not a whole invitation. Scan or copy the code that the host's screen shows.",
  disconnected:
    "You are no longer connected to the table. To go on with the game, ask the host to tap Pair again, and scan the code on their screen.",
};

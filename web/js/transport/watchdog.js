// Detects an unresponsive worker. It counts timer ticks while the page is visible instead of reading the
// clock, so time spent suspended or in the background does not count toward the timeout.
let timer = 0;

/**
 * Restarts the timer that calls `onTimeout` after `timeoutSeconds` in which the page is visible.
 * @param {number} timeoutSeconds @param {() => void} onTimeout
 */
export function startWatchdog(timeoutSeconds, onTimeout) {
  stopWatchdog();
  let remainingSeconds = timeoutSeconds;
  timer = window.setInterval(() => {
    if (!document.hidden) remainingSeconds -= 1;
    if (remainingSeconds < 0) onTimeout();
  }, 1000);
}

export const stopWatchdog = () => clearInterval(timer);

/**
 * A fight spreads its time over hundreds of small functions, and V8's last tier of compiling costs a forecast more
 * than it gives back. This keeps that tier for code that runs thirty times as often as usual.
 */
export const COMPILER_FLAG = "--invocation-count-for-turbofan=100000";

// The page's own words. All others come with the view, from src/i18n.

const en = {
  title: "Gomoku",
  otherLanguage: "中文",
  connecting: "Connecting...",
  lost: "No link",
  lostCure: "Trying again. Check the Wi-Fi and the other screen, or scan the code again.",
  closedCure: "To play again, scan a new code",
  cardLostCure: "Trying again. Check the Wi-Fi, and that your teacher's program is running.",
  stale: "This page is old",
  staleCure: "Close it, and scan the code again",
  watching: "Watching",
  playHere: "Play here",
  /** @param {number} games */
  won: (games) => `Won ${games}`,

  play: "Play",
  withdraw: "Withdraw",
  /** @type {Record<import("./board.js").Input, (point: string, verb: string) => string>} */
  again: {
    touch: (point, verb) => `Tap ${point} again to ${verb} it`,
    mouse: (point, verb) => `Click ${point} again to ${verb} it`,
    key: (point, verb) => `Press Enter again to ${verb} ${point}`,
  },
  /** @param {string} point */
  occupied: (point) => `${point} is taken`,

  board: "Board",
  empty: "empty",
  black: "Black",
  white: "White",
  last: "last move",
  winning: "in the winning line",
  forbidden: "forbidden",
  offer: "offered",
  danger: "threat",
  hint: "hint",
  noted: "ringed",
  /** @param {number} number */
  move: (number) => `move ${number}`,
  pending: "being sent",

  yourName: "Your name",
  nameLimit: "Up to 12 letters, or 6 hanzi",
  done: "Done",
  cancel: "Cancel",
};

/** @typedef {typeof en} Words */

/** @type {Words} */
const zh = {
  title: "五子棋",
  otherLanguage: "English",
  connecting: "正在连接…",
  lost: "连接断开",
  lostCure: "正在重连。请检查 Wi-Fi 和对方的设备，或重新扫码。",
  closedCure: "想再下，请扫新的二维码",
  cardLostCure: "正在重连。请检查 Wi-Fi，以及老师的程序是否开着。",
  stale: "页面已过期",
  staleCure: "请关闭页面，重新扫码",
  watching: "观战中",
  playHere: "在这里下",
  won: (games) => `${games} 胜`,

  play: "落子",
  withdraw: "撤回",
  again: {
    touch: (point, verb) => `再点一下 ${point} ${verb}`,
    mouse: (point, verb) => `再点一下 ${point} ${verb}`,
    key: (point, verb) => `再按一下回车，在 ${point} ${verb}`,
  },
  occupied: (point) => `${point} 已经有棋子了`,

  board: "棋盘",
  empty: "空",
  black: "黑子",
  white: "白子",
  last: "最后一手",
  winning: "连成五子",
  forbidden: "禁手",
  offer: "打点",
  danger: "有威胁",
  hint: "提示",
  noted: "圈出的棋子",
  move: (number) => `第 ${number} 手`,
  pending: "正在发送",

  yourName: "你的名字",
  nameLimit: "最多 6 个汉字或 12 个字母",
  done: "完成",
  cancel: "取消",
};

export const WORDS = { en, zh };

// The page's own words. All others come with the view, from src/i18n.

const en = {
  title: "Gomoku",
  otherLanguage: "中文",
  connecting: "Connecting...",
  lost: "No link",
  lostCure: "Trying again. Check that the game is open, and that you are on its Wi-Fi.",
  closed: "The inviter has left",
  closedCure: "To play again, scan a new code",
  stale: "This page is old",
  staleCure: "Close it, and scan the code again",
  watching: "Watching",
  playHere: "Play here",

  /** @type {Record<import("./board.js").Input, (point: string) => string>} */
  again: {
    touch: (point) => `Tap ${point} again to play it`,
    mouse: (point) => `Click ${point} again to play it`,
    key: (point) => `Press Enter again to play ${point}`,
  },
  /** @param {string} point */
  play: (point) => `Play ${point}`,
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
  lostCure: "正在重连。请确认对方的五子棋开着，并且你们连着同一个 Wi-Fi。",
  closed: "对方已离开",
  closedCure: "想再下，请扫新的二维码",
  stale: "页面已过期",
  staleCure: "请关闭页面，重新扫码",
  watching: "观战中",
  playHere: "在这里下",

  again: {
    touch: (point) => `再点一下 ${point} 落子`,
    mouse: (point) => `再点一下 ${point} 落子`,
    key: (point) => `再按一下回车，在 ${point} 落子`,
  },
  play: (point) => `落子 ${point}`,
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
  pending: "正在发送",

  yourName: "你的名字",
  nameLimit: "最多 6 个汉字或 12 个字母",
  done: "完成",
  cancel: "取消",
};

export const WORDS = { en, zh };

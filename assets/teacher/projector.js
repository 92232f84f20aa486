// A tournament's slides turn by themselves. The arrow keys and the wheel turn them too.

const SLIDE_MS = 8000;

const projector = document.getElementById("projector");
if (projector) {
  let timer = 0;
  const wait = () => {
    clearTimeout(timer);
    timer = setTimeout(turn, SLIDE_MS);
  };
  const turn = () => {
    const next = Math.round(projector.scrollTop / projector.clientHeight) + 1;
    const slide = projector.children[next % projector.children.length];
    if (slide) slide.scrollIntoView();
    wait();
  };
  projector.addEventListener("scroll", wait);
  projector.focus();
  wait();
}

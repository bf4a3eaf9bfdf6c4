import { hasButton } from './bindings.js';
import { tap, type InputController } from './input-controller.js';
import { focus, listen, stopAll, type Stop } from '../dom.js';
import { dragPiece, type PieceDrag } from './drag-piece.js';
import { isMarkedPlayed } from './page-scroll.js';

/** A thumb rolls this far in a tap. Within it, a touch moves nothing until it has lasted for `SLIP_MS`. */
const TAP_SLOP_PX = 16;
const SLIP_MS = 200;
/** A finger cannot aim at steps smaller than this, however small the board's cells are. */
const MIN_CELL_PX = 10;
const TAP_MS = 400;
/** A flick is judged on this last stretch of a drag, so resting the finger before lifting is none. */
const FLICK_MS = 100;
const FLICK_PX_PER_MS = 0.9;
const FLICK_MIN_PX = 40;
/** A flick is sudden: its last stretch is this many times all that went before. A soft drop is even, however brisk. */
const FLICK_SURGE = 2;

/** What keeps its own touches. A thumb that misses a pad is no gesture either. */
const CONTROLS = 'button,a,summary,[role=button],input,textarea,select,.tk-no-keys,.tk-pad';

interface Drag {
  /** The finger's recent events, oldest first. */
  trail: PointerEvent[];
  first: PointerEvent;
  cellSize: number;
  /** The point from which the next whole cell is measured. */
  x: number;
  y: number;
  moved: boolean;
  /** It began just after a piece locked by itself, so a flick was meant for that piece. */
  isLate: boolean;
  piece: PieceDrag;
}

/** -1 for a flick up, 1 for a flick down, else 0. A resting finger sends no events, so `from` may be old. */
function flickOf({ first, trail: [from] }: Drag, to: PointerEvent): number {
  const dy = to.clientY - from.clientY;
  const least = Math.max(
    FLICK_MIN_PX,
    FLICK_PX_PER_MS * Math.min(to.timeStamp - from.timeStamp, FLICK_MS),
    FLICK_SURGE * Math.abs(from.clientY - first.clientY),
    2 * Math.abs(to.clientX - from.clientX),
  );
  return Math.abs(dy) > least ? Math.sign(dy) : 0;
}

/** Turns touches inside `element` into moves, if it has a board. Each finger is a gesture of its own. */
export function attachTouch(element: HTMLElement, controller: InputController): Stop {
  const { session, store } = controller.seat;
  const drags = new Map<number, Drag>();
  /** The drag of the finger that lifted last, whose piece may still be on its way. */
  let lifted: PieceDrag | undefined;

  function onDown(event: PointerEvent): void {
    if (event.pointerType === 'mouse' || session.getState().status !== 'playing') return;
    const cell = element.querySelector('.tk-row .tk-cell');
    if (!cell || (event.target as Element).closest(CONTROLS)) return;
    focus(element);
    // The first finger down means that all others are up, even one whose end was never reported.
    if (event.isPrimary) stopDrags();
    drags.set(event.pointerId, {
      trail: [event],
      first: event,
      cellSize: Math.max(cell.getBoundingClientRect().width, MIN_CELL_PX),
      x: event.clientX,
      y: event.clientY,
      moved: false,
      isLate: controller.isLateDrop(),
      piece: dragPiece(store),
    });
  }

  function stopDrags(): void {
    lifted?.stop();
    for (const { piece } of drags.values()) piece.stop();
    drags.clear();
  }

  function onMove(event: PointerEvent): void {
    const drag = drags.get(event.pointerId);
    if (!drag) return;
    const { trail, first, cellSize } = drag;
    trail.push(event);
    while (event.timeStamp - trail[1].timeStamp > FLICK_MS) trail.shift();
    drag.moved ||= Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY) > TAP_SLOP_PX;
    if (!drag.moved && event.timeStamp - first.timeStamp < SLIP_MS) return;

    // A whole cell along one axis forgives the drift along the other.
    const dx = (event.clientX - drag.x) / cellSize;
    const dy = (event.clientY - drag.y) / cellSize;
    const sideways = Math.abs(dx) > Math.abs(dy);
    // The extra hundredth lets a drag of exactly one cell count, despite rounding.
    const cells = Math.trunc((sideways ? dx : dy) * 1.01);
    if (!cells) return;
    drag.moved = true;
    drag.x = sideways ? drag.x + cells * cellSize : event.clientX;
    drag.y = sideways ? event.clientY : drag.y + cells * cellSize;
    drag.piece.move(sideways ? cells : 0, sideways ? 0 : Math.max(cells, 0));
  }

  function onEnd(event: PointerEvent): void {
    const drag = drags.get(event.pointerId);
    if (!drag) return;
    const isCancelled = event.type === 'pointercancel';
    if (!isCancelled) onMove(event);
    const { first, moved, isLate, piece } = drag;
    const flick = piece.isActive() ? flickOf(drag, event) : 0;
    const isBrief = event.timeStamp - first.timeStamp < TAP_MS;
    drags.delete(event.pointerId);
    lifted?.stop();
    lifted = piece;
    piece.release();
    if (isCancelled) return;

    if (!moved && isBrief) tap(controller, 'rotateCw');
    else if (flick < 0) tap(controller, 'hold');
    else if (!flick || (isLate && isBrief)) return;
    else if (hasButton(store.getState().rules, 'hardDrop')) tap(controller, 'hardDrop');
    else piece.move(0, Infinity);
  }

  /** Even under `touch-action: none`, Chromium starts a fling after a flick, and spends the next tap on stopping it. */
  function preventFling(event: TouchEvent): void {
    if (drags.size > 0 && isMarkedPlayed(element) && event.cancelable) event.preventDefault();
  }

  return stopAll(
    listen(element, 'touchmove', preventFling),
    listen(element, 'pointerdown', onDown),
    listen(element, 'pointermove', onMove),
    listen(element, 'pointerup', onEnd),
    listen(element, 'pointercancel', onEnd),
    stopDrags,
  );
}

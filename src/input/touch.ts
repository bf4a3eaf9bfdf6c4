import type { GameState } from '../engine/types.js';
import { hasButton, isPlaying, tap, type Controls } from './controls.js';
import { focus, hasFocus, listen, stopAll, windowOf, type Stop } from './dom.js';
import { steer, type Steering } from './steering.js';

const TAP_SLOP_PX = 10;
/** A finger cannot aim at steps smaller than this, however small the board's cells are. */
const MIN_CELL_PX = 10;
const TAP_MS = 400;
/** A flick is judged on this last stretch of a drag, so resting the finger before lifting is none. */
const FLICK_MS = 120;
const FLICK_PX_PER_MS = 0.7;
const FLICK_MIN_PX = 40;

interface Drag {
  /** The finger's recent events, oldest first. */
  trail: PointerEvent[];
  first: PointerEvent;
  cellSize: number;
  /** The point from which the next whole cell is measured. */
  x: number;
  y: number;
  moved: boolean;
}

/** -1 for a flick up, 1 for a flick down, else 0. A resting finger sends no events, so `from` may be old. */
function flickOf([from]: PointerEvent[], to: PointerEvent): number {
  const dy = to.clientY - from.clientY;
  const least = Math.max(
    FLICK_MIN_PX,
    FLICK_PX_PER_MS * Math.min(to.timeStamp - from.timeStamp, FLICK_MS),
    2 * Math.abs(to.clientX - from.clientX),
  );
  return Math.abs(dy) > least ? Math.sign(dy) : 0;
}

/** Turns touches on the boards inside `element` into moves. */
export function attachTouch(element: HTMLElement, controls: Controls): Stop {
  let drag: Drag | undefined;
  let steering: Steering | undefined;

  function onDown(event: PointerEvent): void {
    const board = (event.target as Element).closest('.tk-board');
    if (!board || event.pointerType === 'mouse' || !isPlaying(controls) || (drag && !event.isPrimary)) return;
    focus(element);
    steering?.stop();
    steering = steer(controls);
    const cellSize = Math.max(
      board.querySelector('.tk-cell')?.getBoundingClientRect().width ?? 0,
      MIN_CELL_PX,
    );
    drag = { trail: [event], first: event, cellSize, x: event.clientX, y: event.clientY, moved: false };
  }

  function onMove(event: PointerEvent): void {
    if (event.pointerId !== drag?.first.pointerId) return;
    const { trail, first, cellSize } = drag;
    trail.push(event);
    while (event.timeStamp - trail[1].timeStamp > FLICK_MS) trail.shift();
    drag.moved ||= Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY) > TAP_SLOP_PX;

    // A whole cell along one axis forgives the drift along the other.
    const dx = (event.clientX - drag.x) / cellSize;
    const dy = (event.clientY - drag.y) / cellSize;
    const sideways = Math.abs(dx) > Math.abs(dy);
    // The extra hundredth lets a drag of exactly one cell count, despite rounding.
    const cells = Math.trunc((sideways ? dx : dy) * 1.01);
    if (!cells) return;
    drag.x = sideways ? drag.x + cells * cellSize : event.clientX;
    drag.y = sideways ? event.clientY : drag.y + cells * cellSize;
    steering?.move(sideways ? cells : 0, sideways ? 0 : Math.max(cells, 0));
  }

  function onEnd(event: PointerEvent): void {
    if (event.pointerId !== drag?.first.pointerId) return;
    const lifted = event.type === 'pointerup';
    if (lifted) onMove(event);
    const { trail, first, moved } = drag;
    drag = undefined;
    steering?.letGo();
    if (!lifted) return;
    if (!moved && event.timeStamp - first.timeStamp < TAP_MS) return tap(controls, 'rotateCw');

    const flick = steering?.isLive() ? flickOf(trail, event) : 0;
    if (flick < 0) tap(controls, 'hold');
    else if (flick && hasButton(controls.getState().rules, 'hardDrop')) tap(controls, 'hardDrop');
    else if (flick) steering?.move(0, Infinity);
  }

  /** In play the board takes every touch, so a player could not scroll to the floor and the buttons. */
  function revealOnStart({ status }: GameState, before: GameState): void {
    const begins = status === 'playing' && before.status !== status;
    if (begins && hasFocus(element) && windowOf(element).matchMedia?.('(pointer: coarse)').matches)
      element.scrollIntoView({ block: 'nearest' });
  }

  return stopAll(
    controls.subscribe(revealOnStart),
    listen(element, 'pointerdown', onDown),
    listen(element, 'pointermove', onMove),
    listen(element, 'pointerup', onEnd),
    listen(element, 'pointercancel', onEnd),
    () => steering?.stop(),
  );
}

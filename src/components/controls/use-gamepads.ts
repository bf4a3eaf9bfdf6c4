import { useEffect, useState } from 'react';
import { listen, stopAll } from '../../dom.js';
import { gamepadsOf } from '../../input/pad-inputs.js';

/** The connected gamepads by their index, with null in the gaps. It reads them only when one comes or goes. */
export function useGamepads(): (Gamepad | null)[] {
  const [pads, setPads] = useState<(Gamepad | null)[]>([]);
  useEffect(() => {
    const read = (): void => setPads(gamepadsOf(window));
    read();
    return stopAll(listen(window, 'gamepadconnected', read), listen(window, 'gamepaddisconnected', read));
  }, []);
  return pads;
}

import { useEffect, useState, type RefObject } from 'react';
import { useStableValue } from '../../react/stable-values.js';
import { useSelector } from '../../react/use-selector.js';
import { report } from '../../report.js';
import type { SoundOptions } from '../../sound/types.js';
import { localPlayerSeats } from '../../store/session/players.js';
import type { Session } from '../../store/session/types.js';

/** Gives a session its sound while the player, or else the host, has it on. The code is fetched only then. */
export function useSound(
  session: Session,
  element: RefObject<HTMLElement | null>,
  sound: SoundOptions | boolean | undefined,
): void {
  const isOn = useSelector(session.profile, ({ settings }) => settings.sound) ?? !!sound;
  const localSeats = useSelector(session, ({ players }) => localPlayerSeats(players));
  const options = useStableValue(sound);
  const [code, setCode] = useState<typeof import('../../sound/attach-sound.js')>();

  useEffect(() => {
    if (isOn && !code) import('../../sound/attach-sound.js').then(setCode, report);
  }, [isOn, code]);
  useEffect(() => {
    if (isOn && element.current) return code?.attachSound(element.current, session, localSeats, options);
  }, [isOn, code, element, session, localSeats, options]);
}

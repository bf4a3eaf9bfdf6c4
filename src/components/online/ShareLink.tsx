import { useRef, useState, type ReactNode } from 'react';
import { useText } from '../../react/use-text.js';
import { Button } from '../controls/Button.js';
import { NO_FORM } from '../controls/no-form.js';

/** A room's link, and a button that copies it. */
export function ShareLink({ link }: { link: string }): ReactNode {
  const text = useText();
  const input = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<string>();

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(link);
      setCopied(link);
    } catch {
      // The clipboard is closed to this page, so the player copies by hand.
      input.current?.select();
    }
  }

  return (
    <>
      <label className="tk-screen">
        {text('shareLink')}
        <input
          {...NO_FORM}
          className="tk-button tk-link-field"
          readOnly
          value={link}
          onFocus={({ target }) => target.select()}
          ref={input}
        />
      </label>
      <Button className="tk-primary" aria-live="polite" onClick={() => void copy()}>
        {text(copied === link ? 'linkCopied' : 'copyLink')}
      </Button>
    </>
  );
}

import { useEffect, useRef, useState, type ReactNode } from 'react';

/** A polite live region, and a function that has it say a sentence. */
export function useLiveRegion(): [region: ReactNode, say: (sentence: string) => void] {
  const [speech, setSpeech] = useState({ turn: 0, words: '' });
  // What happens between two renders, such as a clear and a new level, is said as one.
  const unsaid = useRef<string[]>([]);
  useEffect(() => {
    unsaid.current = [];
  });

  function say(sentence: string): void {
    const words = (unsaid.current = [...unsaid.current.slice(-3), sentence]).join('. ');
    setSpeech(({ turn }) => ({ turn: turn + 1, words }));
  }

  // A new element each time, so that the same words twice are spoken twice.
  const region = (
    <div className="tk-announcer" role="status" aria-live="polite">
      <span key={speech.turn}>{speech.words}</span>
    </div>
  );
  return [region, say];
}

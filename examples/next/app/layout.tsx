import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import 'tetromino-kit/styles.css';

/** The title of every page. */
export const metadata: Metadata = { title: 'tetromino-kit in Next', icons: 'data:,' };

/** The frame of every page, which loads the kit's stylesheet once. */
export default function Layout({ children }: { children: ReactNode }): ReactNode {
  return (
    <html lang="en">
      <body style={{ maxWidth: '40rem', margin: 'auto', fontFamily: 'system-ui' }}>{children}</body>
    </html>
  );
}

import 'tetromino-kit/styles.css';

export const metadata = { title: 'tetromino-kit in Next', icons: 'data:,' };

export default function Layout({ children }) {
  return (
    <html lang="en">
      <body style={{ maxWidth: '40rem', margin: 'auto', fontFamily: 'system-ui' }}>{children}</body>
    </html>
  );
}

import { createRoot } from 'react-dom/client';
import 'tetromino-kit/styles.css';
import { App } from './App';
import './page.css';

createRoot(document.getElementById('app')!).render(<App />);

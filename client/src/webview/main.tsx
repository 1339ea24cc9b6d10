import '@vscode/codicons/dist/codicon.css';
import '../../../server/src/views/bar-chart.css';
import './page.css';
import { render } from 'preact';
import { App } from './app';

render(<App />, document.body);

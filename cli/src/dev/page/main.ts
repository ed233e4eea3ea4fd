import '@fontsource/fredoka/500.css';
import '@fontsource/fredoka/600.css';
import { DevPage } from './dev-page.ts';
import './dev.css';

document.body.append(new DevPage());

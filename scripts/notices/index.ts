import { writeFileSync } from 'node:fs';
import { noticesText } from './text.ts';

writeFileSync('THIRD-PARTY-NOTICES.md', await noticesText());

// Writes the page that VS Code shows for the installed extension: tsx scripts/extension-page.ts FILE
// That page can show no local picture and open no local file. So it has the README and the users' manual as one text,
// whose links lead to its own headings.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { ROOT } from './programs';

const PAGES = [
  'README.md',
  'docs/annotator.md',
  'docs/team.md',
  'docs/researcher.md',
  ...readdirSync(join(ROOT, 'docs/reference')).map((name) => `docs/reference/${name}`),
  'docs/evaluation.md',
];

/** The name that GitHub gives a heading in a link. */
export function slugOf(heading: string): string {
  return heading
    .replace(/^#+ |[^\w -]/g, '')
    .replaceAll(' ', '-')
    .toLowerCase();
}

function anchorOf(page: string, slug = ''): string {
  return `${posix.basename(page, '.md')}--${slug}`;
}

function convertProse(page: string, prose: string): string {
  return prose
    .replace(/^!\[.*\]\(.*\)\n+/gm, '')
    .replace(/\[([^[\]]*)\]\((?!\w+:)([^)#]*)(?:#([^)]*))?\)/g, (_, text: string, path: string, slug?: string) => {
      const target = path ? posix.join(posix.dirname(page), path) : page;
      return PAGES.includes(target) ? `[${text}](#${anchorOf(target, slug)})` : text;
    })
    .replace(/^(#+) .*/gm, (heading, level: string) => {
      return `<a id="${anchorOf(page, level === '#' ? '' : slugOf(heading))}"></a>\n\n${heading}`;
    });
}

export function extensionPage(): string {
  return PAGES.map((page) =>
    readFileSync(join(ROOT, page), 'utf8')
      .replaceAll('\r\n', '\n')
      .split(/(^```[^]*?^```)/m)
      .map((part, at) => (at % 2 === 0 ? convertProse(page, part) : part))
      .join(''),
  ).join('\n');
}

if (require.main === module) writeFileSync(process.argv[2], extensionPage());

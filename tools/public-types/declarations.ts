/** The top-level names of a `.d.ts` file: what each declares, or where it comes from. */

import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parseAst } from 'vite';

type Statement = ReturnType<typeof parseAst>['body'][number];

/** A name as one file knows it. */
export interface Reference {
  readonly file: string;
  readonly name: string;
}

export interface Declaration {
  readonly text: string;
  /** The names that it mentions. Some are of globals or type parameters, and lead nowhere. */
  readonly uses: readonly string[];
  /** Types written as `import('./file.js').Name`. */
  readonly imports: readonly Reference[];
}

export class DeclarationFile {
  /** By local name. An overloaded function has several. */
  readonly declared = new Map<string, Declaration[]>();
  /** By local name, the export of another file. */
  readonly imported = new Map<string, Reference>();
  /** By exported name, a local name or the export of another file. */
  readonly exported = new Map<string, string | Reference>();
  readonly #path: string;
  readonly #source: string;

  constructor(path: string) {
    this.#path = path;
    this.#source = readFileSync(path, 'utf8');
    for (const statement of parseAst(this.#source, { lang: 'dts' }).body) this.#take(statement);
  }

  #take(statement: Statement): void {
    if (statement.type === 'ImportDeclaration') {
      for (const each of statement.specifiers) {
        const name = each.type === 'ImportSpecifier' ? this.#textOf(each.imported) : '*';
        this.imported.set(each.local.name, this.#reference(statement.source.value, name));
      }
    } else if (statement.type === 'ExportNamedDeclaration') {
      const { declaration, specifiers, source } = statement;
      for (const name of declaration ? this.#declare(declaration) : []) this.exported.set(name, name);
      for (const { local, exported } of specifiers) {
        const name = this.#textOf(local);
        this.exported.set(this.#textOf(exported), source ? this.#reference(source.value, name) : name);
      }
    } else this.#declare(statement);
  }

  #declare(statement: Statement): string[] {
    const parts = statement.type === 'VariableDeclaration' ? statement.declarations : [statement];
    return parts.map((part) => {
      if (!('id' in part) || part.id?.type !== 'Identifier') {
        throw new Error(`${this.#path}: name each export, as the snapshot cannot follow ${this.#textOf(statement)}`);
      }
      const { name } = part.id;
      this.declared.set(name, [...(this.declared.get(name) ?? []), this.#describe(statement)]);
      return name;
    });
  }

  #describe(statement: Statement): Declaration {
    const uses: string[] = [];
    const imports: Reference[] = [];
    const leftmost = (name: Span): string => this.#textOf(name).split('.')[0];
    for (const node of nodesIn(statement)) {
      const used = node.typeName ?? node.exprName ?? node.superClass ?? node.expression;
      if (used?.start !== undefined) uses.push(leftmost(used));
      if (node.source && node.qualifier) imports.push(this.#reference(node.source.value, leftmost(node.qualifier)));
    }
    const text = this.#textOf(statement)
      .replace(/^declare /, '')
      .replace(/^ *(#private;|private (?!constructor).*;)\n/gm, '')
      .replace(/import\(["']\..*?["']\)\./g, '')
      .replace(/^ +/gm, (indent) => indent.slice(indent.length / 2));
    return { text, uses, imports };
  }

  /** A package's name is kept as it is. */
  #reference(specifier: string, name: string): Reference {
    const isOurs = specifier.startsWith('.');
    return { file: isOurs ? join(dirname(this.#path), specifier.replace(/\.js$/, '.d.ts')) : specifier, name };
  }

  #textOf({ start, end }: Span): string {
    return this.#source.slice(start, end);
  }
}

interface Span {
  readonly start: number;
  readonly end: number;
}

/** The places where a syntax node can name a type or a value. */
type NamingNode = Partial<Record<'typeName' | 'exprName' | 'superClass' | 'expression' | 'qualifier', Span>> & {
  readonly source?: { readonly value: string };
};

function* nodesIn(node: unknown): Generator<NamingNode> {
  if (typeof node !== 'object' || node === null) return;
  yield node;
  for (const child of Object.values(node)) yield* nodesIn(child);
}

/** A table whose rows start with their names. */

import type { ComponentChildren, JSX } from 'preact';

export function Table(props: {
  caption: string;
  heads: readonly (string | number)[];
  rows: readonly (readonly ComponentChildren[])[];
}): JSX.Element {
  return (
    <table>
      <caption>{props.caption}</caption>
      <thead>
        <tr>
          {props.heads.map((head) => (
            <th key={head}>{head}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {props.rows.map(([name, ...cells]) => (
          <tr>
            <th scope="row">{name}</th>
            {cells.map((cell) => (
              <td>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

import { Print } from "../../art";
import { HIGHLIGHT_BOX, type WordedHighlight } from "../../features/results/highlights";
import { t } from "../../platform/words";

export function Highlights({ highlights }: { highlights: readonly WordedHighlight[] }) {
  if (highlights.length === 0) return null;
  return (
    <ul class="panel highlights" aria-label={t("highlights.title")} data-testid="highlights">
      {highlights.map(({ kind, title, text, markup }) => (
        <li key={kind} data-highlight={kind}>
          <Print viewBox={HIGHLIGHT_BOX} markup={markup} size={44} />
          <p>
            <b class="serif">{title}</b>
            {text}
          </p>
        </li>
      ))}
    </ul>
  );
}

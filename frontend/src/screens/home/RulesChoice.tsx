import { useEffect, useState } from "preact/hooks";
import { apartFromMine, fromLink, lastUsed, type Saved, savedRules } from "../../features/rules/saved";
import { fromFragment } from "../../platform/browser/packed";
import { t } from "../../platform/words";
import { FormError } from "../../ui/FormError";

/** The saved rules that a new table may take, and those of the link that led here. Its field holds them as JSON. */
export function RulesChoice() {
  const [linked, setLinked] = useState<Saved | null | undefined>();
  const [picked, pick] = useState<string | null>(null);
  useEffect(() => {
    function read() {
      const packed = fromFragment("rules");
      pick(null);
      if (packed !== undefined)
        void fromLink(packed).then((theirs) => setLinked(theirs && apartFromMine(theirs)));
    }
    read();
    addEventListener("hashchange", read);
    return () => removeEventListener("hashchange", read);
  }, []);
  const choices = [
    ...(linked ? [linked] : []),
    ...savedRules().filter(({ title }) => title !== linked?.title),
  ];
  const chosen = choices.find(({ title }) => title === (picked ?? linked?.title ?? lastUsed.value));
  return (
    <>
      {linked === null && <FormError>{t("home.brokenLink")}</FormError>}
      {choices.length > 0 && (
        <label class="form-label">
          {t(linked ? "home.linkedRules" : "sheets.title.rules")}
          <select
            class="field"
            name="saved"
            value={JSON.stringify(chosen) ?? ""}
            onChange={({ currentTarget: { value } }) => pick(value && JSON.parse(value).title)}
          >
            {!linked && <option value="">{t("lobby.presets.house.title")}</option>}
            {choices.map((saved) => (
              <option key={saved.title} value={JSON.stringify(saved)}>
                {saved.title}
              </option>
            ))}
            {linked && <option value="">{t("lobby.presets.house.title")}</option>}
          </select>
        </label>
      )}
    </>
  );
}

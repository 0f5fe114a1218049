import { useEffect, useState } from "preact/hooks";
import { paths } from "../../platform/browser/router";
import { answerTo, api, code, type TableView, useAnswer } from "../../platform/net";
import { language, t } from "../../platform/words";
import { fetchCoachingWords, wordChange } from "../coaching/chance";

const ASK_AGAIN_MS = 10_000;

const signed = (wins: number) =>
  wins
    .toLocaleString(language.value, {
      signDisplay: "exceptZero",
      minimumFractionDigits: 1,
      maximumFractionDigits: 1,
    })
    .replace("-", "−");

/** The viewer's own luck against their play, and their costliest habit. The server tells nobody else. */
export function OwnForm({ view, season }: { view: TableView; season: number | null }) {
  const [asked, setAsked] = useState(0);
  const answer = useAnswer(async () => {
    await fetchCoachingWords();
    const params = { path: { code: code.value }, query: { season } };
    return answerTo(api.GET("/api/tables/{code}/form", { params }));
  }, [view.me.player, view.game, view.status, `${view.club.struck}`, season, asked]);
  const form = answer?.data;
  useEffect(() => {
    const timer = form?.unreviewed ? setTimeout(() => setAsked(asked + 1), ASK_AGAIN_MS) : undefined;
    return () => clearTimeout(timer);
  }, [form]);
  if (!form || form.games + form.unreviewed === 0) return null;
  const { luck, play, habit, games, needed, unreviewed } = form;
  return (
    <section class="own-form" data-testid="own-form">
      <h3>
        {t("coach.form.title")} <small class="soft">{t("coach.form.private")}</small>
      </h3>
      {luck != null && play != null ? (
        <>
          <dl>
            {Object.entries({ luck, play }).map(([name, wins]) => (
              <div key={name}>
                <dt>{t(`coach.form.${name}`)}</dt>
                <dd class="serif">{signed(wins)}</dd>
              </div>
            ))}
          </dl>
          <p class="soft">{t("coach.form.note", { count: games })}</p>
          {habit ? (
            <p>
              {t("coach.form.habit", {
                habit: t(`coach.habit.${habit.habit}`),
                games: t("coach.form.games", { count: habit.games }),
                change: wordChange(habit.cost),
              })}{" "}
              <a href={paths.review(code.value, habit.latest)}>{t("coach.form.latest")}</a>
            </p>
          ) : (
            <p>{t("coach.form.noHabit")}</p>
          )}
        </>
      ) : (
        games + unreviewed < needed && (
          <p class="soft">{t("coach.form.early", { count: needed - games - unreviewed })}</p>
        )
      )}
      {unreviewed > 0 && <p class="soft">{t("coach.form.unreviewed", { count: unreviewed })}</p>}
    </section>
  );
}

import { QUESTIONS } from "../../features/rules/questionPictures";
import { askedRule } from "../../features/rules/rules";
import { BotSettings, SlowSetting, TimerSetting } from "../../features/settings/PlaySettings";
import { isHost, type Schemas, type TableView } from "../../platform/net";
import { serverInfo } from "../../platform/net/serverInfo";
import { hasWords, t } from "../../platform/words";
import { IconButton, Segments, Setting, Stepper, Switch } from "../../ui";

/** These are always in sight. Any other option that is no question or module is under "More options". */
const PROMINENT = ["target", "robber", "side_deals", "between_turns"];

interface OptionProps {
  view: TableView;
  option: Schemas["OptionInfo"];
}

/** The server says what each option is, so a new one needs only its words under `lobby.option`. */
export function Options({ view }: { view: TableView }) {
  const options =
    serverInfo.value?.options.filter(({ min_seats }) => min_seats <= view.setup.max_seats) ?? [];
  const isElsewhere = ({ name, kind }: Schemas["OptionInfo"]) =>
    kind === "set" || [...PROMINENT, ...QUESTIONS].includes(name);
  const draw = (option: Schemas["OptionInfo"]) => {
    const Control = CONTROLS[option.kind];
    return <Control key={option.name} view={view} option={option} />;
  };
  return (
    <div class="settings">
      <div class="settings" data-testid="modules">
        <h3 class="caption">{t("lobby.option.modules.label")}</h3>
        {options.filter(({ kind }) => kind === "set").map(draw)}
      </div>
      <h3 class="caption">{t("lobby.options")}</h3>
      {options.filter(({ name }) => PROMINENT.includes(name)).map(draw)}
      <SlowSetting view={view} />
      <TimerSetting view={view} />
      <details class="settings lobby-more">
        <summary>{t("lobby.moreOptions")}</summary>
        {options.filter((option) => !isElsewhere(option)).map(draw)}
        <BotSettings view={view} />
      </details>
    </div>
  );
}

function Choice({ view, option: { name, values } }: OptionProps) {
  const words = `lobby.option.${name}`;
  const [value, ask] = askedRule<string>(view, name);
  return (
    <Setting label={t(`${words}.label`)} hint={t(`${words}.hint.${value}`)}>
      <Segments
        label={t(`${words}.label`)}
        options={values}
        value={value}
        word={(each) => t(`${words}.${each}`)}
        disabled={!isHost.value}
        onChange={ask}
      />
    </Setting>
  );
}

function Amount({ view, option: { name, least, most } }: OptionProps) {
  const words = `lobby.option.${name}`;
  const [value, ask] = askedRule<number>(view, name);
  const resettable = isHost.value && view.setup.chosen.includes(name);
  return (
    <Setting label={t(`${words}.label`)} hint={hasWords(`${words}.hint`) ? t(`${words}.hint`) : undefined}>
      <div class="field-row">
        {resettable && <IconButton icon="ui-undo" label={t(`${words}.reset`)} onClick={() => ask(null)} />}
        <Stepper
          label={t(`${words}.label`)}
          value={value}
          min={least ?? 0}
          max={most ?? Number.POSITIVE_INFINITY}
          disabled={!isHost.value}
          onChange={ask}
        />
      </div>
    </Setting>
  );
}

function RuleSwitch({
  words,
  on,
  onChange,
}: {
  words: string;
  on: boolean;
  onChange: (on: boolean) => void;
}) {
  return (
    <Switch
      label={t(`lobby.option.${words}.label`)}
      hint={t(`lobby.option.${words}.hint`)}
      checked={on}
      disabled={!isHost.value}
      onChange={onChange}
    />
  );
}

function Toggle({ view, option: { name } }: OptionProps) {
  const [on, ask] = askedRule<boolean>(view, name);
  return <RuleSwitch words={name} on={on} onChange={ask} />;
}

/** A switch for each value, of which any number may be on. */
function Toggles({ view, option: { name, values } }: OptionProps) {
  const [chosen, ask] = askedRule<string[]>(view, name);
  return values.map((value) => (
    <RuleSwitch
      key={value}
      words={`${name}.${value}`}
      on={chosen.includes(value)}
      onChange={(on) => ask(values.filter((each) => (each === value ? on : chosen.includes(each))))}
    />
  ));
}

const CONTROLS = { choice: Choice, number: Amount, switch: Toggle, set: Toggles };

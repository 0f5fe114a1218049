import { t } from "../platform/words";
import { IconButton } from "./Button";

interface StepperProps {
  label: string;
  value: number;
  min: number;
  max: number;
  disabled?: boolean;
  onChange: (value: number) => void;
}

export function Stepper({ label, value, min, max, disabled, onChange }: StepperProps) {
  return (
    <fieldset class="stepper" aria-label={label} disabled={disabled}>
      <IconButton
        icon="ui-minus"
        label={t("common.fewer")}
        disabled={value <= min}
        onClick={() => onChange(value - 1)}
      />
      <output>{value}</output>
      <IconButton
        icon="ui-plus"
        label={t("common.more")}
        disabled={value >= max}
        onClick={() => onChange(value + 1)}
      />
    </fieldset>
  );
}

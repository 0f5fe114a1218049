import { SettingWords } from "./Setting";

interface SwitchProps {
  label: string;
  hint?: string;
  checked: boolean;
  disabled?: boolean;
  onChange: (checked: boolean) => void;
}

/** A labelled row with a toggle. */
export function Switch({ label, hint, checked, disabled, onChange }: SwitchProps) {
  return (
    <label class="setting">
      <SettingWords label={label} hint={hint} />
      <button
        type="button"
        role="switch"
        class="switch"
        aria-checked={checked}
        disabled={disabled}
        onClick={() => onChange(!checked)}
      />
    </label>
  );
}

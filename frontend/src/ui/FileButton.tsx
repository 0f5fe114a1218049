import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { Button } from "./Button";

interface FileButtonProps {
  name: string;
  onFile: (file: File) => Promise<void>;
  children: ComponentChildren;
}

export function FileButton({ name, onFile, children }: FileButtonProps) {
  const input = useRef<HTMLInputElement>(null);
  async function read(chooser: HTMLInputElement) {
    if (chooser.files?.[0]) await onFile(chooser.files[0]);
    // So that the same file can be chosen again once it is mended.
    chooser.value = "";
  }
  return (
    <>
      <Button icon="ui-upload" small onClick={() => input.current?.click()}>
        {children}
      </Button>
      <input
        ref={input}
        type="file"
        hidden
        data-testid={name}
        onChange={(event) => read(event.currentTarget)}
      />
    </>
  );
}

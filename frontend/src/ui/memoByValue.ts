import { type FunctionComponent, h } from "preact";
import { useMemo } from "preact/hooks";

/** A component that is drawn again only when its props differ as JSON, or it is given another function. */
export function memoByValue<Props extends object>(Draw: FunctionComponent<Props>): FunctionComponent<Props> {
  return (props) => {
    const functions = Object.values(props).filter((each) => typeof each === "function");
    return useMemo(() => h(Draw, props), [JSON.stringify(props), ...functions]);
  };
}

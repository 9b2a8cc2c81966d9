/** Line icons on a grid of 24 by 24. */

import type { JSX } from "preact";

const PATHS = {
  previous: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  undo: "M8 4L3 9l5 5M3 9h11a5.5 5.5 0 010 11h-4",
  help: "M12 2.5a9.5 9.5 0 100 19 9.5 9.5 0 000-19zM9.3 9.5a2.7 2.7 0 114 2.4c-.8.5-1.3 1-1.3 2M12 17v.1",
  settings: "M3 7h10M17 7h4M3 17h4M11 17h10M15 4.5v5M9 14.5v5",
};

export function IconButton(props: {
  icon: keyof typeof PATHS;
  label: string;
  disabled?: boolean;
  onClick: () => void;
}): JSX.Element {
  const { icon, label, ...buttonProps } = props;
  return (
    <button class={`icon-button ${icon}`} title={label} aria-label={label} {...buttonProps}>
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={PATHS[icon]} />
      </svg>
    </button>
  );
}

import type { ComponentChildren, JSX } from 'preact';

interface IconButtonProps {
  /** A codicon's name. */
  icon: string;
  label: string;
  pressed?: boolean;
  onClick: () => void;
}

export function IconButton({ icon, label, pressed, onClick }: IconButtonProps): JSX.Element {
  return (
    <button type="button" class="icon" title={label} aria-label={label} aria-pressed={pressed} onClick={onClick}>
      <span class={`codicon codicon-${icon}`} aria-hidden="true" />
    </button>
  );
}

/** Stands where there is nothing to show, and says what to do. */
export function Empty({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <div class="empty" role="status">
      {children}
    </div>
  );
}

import { useEffect, type ReactNode, type RefObject } from 'react';
import type { Status } from '../../engine/types.js';
import { useKit, type Appearance, type Kit } from '../../hooks/context.js';
import { useBrowserLayoutEffect } from '../../hooks/react-helpers.js';
import { useOverview } from '../../hooks/use-overview.js';
import { focus } from '../../input/dom.js';
import { languageTagOf } from '../../locales/text.js';
import type { GameStore } from '../../store/types.js';
import { KitProvider } from '../GameProvider.js';
import { validColorScheme, validTheme } from './appearance.js';
import { classes, flag, themeAttributes, type DivProps } from './part.js';
import { warnIfUnstyled } from './stylesheet-warning.js';

interface RootProps extends DivProps, Appearance, Pick<Kit, 'root'> {
  store: GameStore;
  status: Status;
  element: RefObject<HTMLDivElement | null>;
}

/** The one focusable element of a game or of a match, and the provider around it. */
export function Root(props: RootProps): ReactNode {
  const above = useKit();
  const {
    store,
    status,
    root,
    element,
    autoFocus,
    renderCell,
    theme,
    colorScheme,
    patterns,
    messages,
    className,
    ...rest
  } = props;
  const { settings, level } = useOverview(store, ({ settings, level }) => ({ settings, level }));
  const appearance: Appearance = {
    theme: validTheme(theme) ?? above.theme,
    colorScheme: validColorScheme(colorScheme) ?? above.colorScheme,
    patterns: settings.patterns ?? patterns ?? above.patterns,
    messages: messages ?? above.messages,
  };

  useBrowserLayoutEffect(() => {
    if (autoFocus) focus(element.current);
  }, [autoFocus, element]);
  useEffect(() => warnIfUnstyled(element.current), [element]);

  return (
    <KitProvider {...appearance} store={store} renderCell={renderCell} root={root} themed>
      <div
        role="application"
        lang={appearance.messages?.locale && languageTagOf(appearance.messages.locale)}
        tabIndex={0}
        data-status={status}
        data-level={level}
        data-hide-ghost={flag(settings.ghost === false)}
        {...themeAttributes(appearance)}
        {...rest}
        className={classes('tk-root tk-theme', className)}
        ref={element}
      />
    </KitProvider>
  );
}

import type { Decorator } from '@storybook/react-vite';
import { Component, useState, type ReactNode } from 'react';
import { GameRoot, Tetris, type GameRootProps, type Status } from 'tetromino-kit';

interface BoundaryProps {
  /** When this changes, the story gets another try. */
  args: object;
  children: ReactNode;
}

class Boundary extends Component<BoundaryProps, { error?: Error; args?: object }> {
  override state: { error?: Error; args?: object } = {};

  static getDerivedStateFromError = (error: Error): object => ({ error });

  static getDerivedStateFromProps = ({ args }: BoundaryProps, state: { args?: object }): object | null =>
    args === state.args ? null : { args, error: undefined };

  override render(): ReactNode {
    const { error } = this.state;
    // Anything else is a fault of the kit's, which must fail the story.
    if (error && error.name !== 'TetrominoError') throw error;
    return error ? (
      <p role="alert" className="notice refused">
        {error.message} Correct the control, or reset it.
      </p>
    ) : (
      this.props.children
    );
  }
}

/** Shows the message of a refused value in the story's place, until a control changes. */
export const showRefusals: Decorator = (Story, { args }) => (
  <Boundary args={args}>
    <Story />
  </Boundary>
);

const WAITING_OPTIONS = ['rules', 'mode', 'seed', 'startLevel', 'board', 'pieces', 'hold'] as const;

function OptionsNotice({
  args,
  render,
}: {
  args: GameRootProps;
  render: (args: GameRootProps) => ReactNode;
}): ReactNode {
  const options = JSON.stringify(WAITING_OPTIONS.map((name) => args[name]));
  const [inForce, setInForce] = useState(options);
  const [status, setStatus] = useState<Status>('ready');
  const [mounts, setMounts] = useState(0);
  if (status === 'ready' && inForce !== options) setInForce(options);

  function applyNow(): void {
    setStatus('ready');
    setMounts(mounts + 1);
  }

  return (
    <>
      {inForce !== options && (
        <p role="status" className="notice">
          A changed option waits for the next start. <button onClick={applyNow}>Apply it now</button>
        </p>
      )}
      <div key={mounts}>
        {render({
          ...args,
          onStart: (event) => (setInForce(options), args.onStart?.(event)),
          onStatusChange: (next) => (setStatus(next), args.onStatusChange?.(next)),
        })}
      </div>
    </>
  );
}

/** Says so when a control has changed an option that a game in progress does not take. */
export const explainWaitingOptions: Decorator = (Story, { component, args, parameters }) =>
  (component === Tetris || component === GameRoot) && !parameters.docs.source.code ? (
    <OptionsNotice args={args} render={(watched) => <Story args={{ ...watched }} />} />
  ) : (
    <Story />
  );

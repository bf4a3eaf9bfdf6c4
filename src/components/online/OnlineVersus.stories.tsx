import type { Meta, StoryObj } from '@storybook/react-vite';
import { gamePresets } from '../../../stories/support/controls.js';
import { TwoPlayers } from '../../../stories/support/TwoPlayers.js';
import { OnlineVersus } from './OnlineVersus.js';

const { keys, sound, messages } = gamePresets;
const text = { control: 'text' } as const;

export default {
  title: 'Parts/OnlineVersus',
  component: OnlineVersus,
  args: { url: 'wss://play.example.com', name: 'Ada', autoStart: false },
  argTypes: { name: text, room: text, token: text, persist: text },
  parameters: { presets: { keys, sound, messages } },
  decorators: [
    (Story, { args: { url, room } }) => (
      <TwoPlayers url={url} room={room}>
        <Story />
      </TwoPlayers>
    ),
  ],
} satisfies Meta<typeof OnlineVersus>;

type Story = StoryObj<typeof OnlineVersus>;

/** No server is needed here: the real referee runs in this page, behind a simulated network. You have the first page, and a bot has the second. */
export const SideBySide: Story = {};

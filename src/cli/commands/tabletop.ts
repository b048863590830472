/** `tanktics tabletop`: three relatives of TANKTICS on the same board. */

import { type Command, Option } from 'commander';
import { jobsOption } from '../jobs/pool.js';
import { jsonOption, numberOption, seedOption, withExamples } from '../options.js';

const GAME = 'ogre, tank or invasion';

function withSetting(command: Command): Command {
  return command
    .option('--scenario <which>', 'its number or title, or a scenario file (default: the first)')
    .option('--map <file>', 'a map of your own');
}

/** The games are loaded only once one of these runs. */
export function define(command: Command): void {
  command.description('play OGRE, TANK! or Invasion, or work out their odds');
  withSetting(
    command.command('play').description('play against the computer, or two at one screen').argument('[game]', GAME),
  )
    .option('--side <name>', 'the side that you play, or both (default: the first)')
    .addOption(seedOption('decides every die; random unless given'))
    .option('--auto', 'let the computer play both sides')
    .option('--save <file>', 'keep the game in this file, after every order')
    .addOption(new Option('--load <file>', 'resume a saved game, or a link').conflicts(['seed', 'map', 'scenario']))
    .option('--no-color', 'leave out colour, as NO_COLOR=1 does')
    .addOption(jsonOption())
    .action(async (game, flags) => (await import('../tabletop/play.js')).playTabletop(game, flags));
  command
    .command('odds')
    .description('the chance that an attack succeeds, for play on cardboard')
    .argument('<game>', GAME)
    .argument('[values...]', 'name=value; with none, it shows an example')
    .addOption(jsonOption())
    .action(async (game, words, flags) => (await import('../tabletop/reference.js')).printOdds(game, words, flags));
  withSetting(
    command
      .command('simulate')
      .description('play many automatic games, and show the win rates')
      .argument('<game>', GAME),
  )
    .addOption(numberOption('--games <n>', 'how many', 1, 1_000_000).default(100))
    .addOption(seedOption('seed of the first game; the rest count up from it').default(1))
    .option('--random <side>', 'this side plays at random')
    .addOption(jobsOption())
    .addOption(jsonOption())
    .action(async (game, flags) => (await import('../tabletop/simulate.js')).simulateTabletop(game, flags));
  command
    .command('replay')
    .description('show a saved game again')
    .argument('<save>', 'a saved game, or a link')
    .addOption(numberOption('--turn <n>', 'stop as this turn begins', 0, 1000))
    .option('--side <name>', 'as this side saw it (default: yours)')
    .addOption(jsonOption())
    .action(async (path, flags) => (await import('../tabletop/play.js')).replayTabletop(path, flags));
  withSetting(
    command
      .command('show')
      .description("print a game's tables, or its map or a scenario to edit")
      .argument('<game>', GAME),
  )
    .argument('[what]', 'tables, orders, scenarios, scenario, map or board', 'tables')
    .action(async (game, what, flags) => (await import('../tabletop/reference.js')).showTabletop(game, what, flags));
  withExamples(
    command,
    'tabletop play ogre --side ogre',
    'tabletop play tank --scenario 6 --side both',
    'tabletop odds invasion shooter=tank target=apc terrain=forest',
    'tabletop show ogre map > my.map',
  );
}

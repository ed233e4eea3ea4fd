export * from './format.ts';
export * from './playability.ts';
export * from './read-chart.ts';
export * from './timing.ts';

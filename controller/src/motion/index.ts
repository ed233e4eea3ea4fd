export { Aim } from './aim.ts';
export type { Attitude } from './attitude-tracker.ts';
export type { MotionSensor } from './motion-sensor.ts';
export { type MotionSample, REPORT_DELAY_MS, toCsv } from './sample.ts';
export { type MotionFailure, type MotionStartResult, startMotion } from './start-motion.ts';
export { ThrowReader, type ThrowMeasures, type DetectedThrow } from './throw-reader.ts';

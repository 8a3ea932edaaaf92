export const START = "#";
export const PUZZLES = "#puzzles";

export const placeOfJob = (job: string): string => `#${new URLSearchParams({ job })}`;

/** The project file. The nearest one above a `.qamr` file applies, in the editor and on the command line. */
export const SETTINGS_FILE = 'qamr.json';

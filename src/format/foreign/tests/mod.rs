mod pictures;
mod texts;

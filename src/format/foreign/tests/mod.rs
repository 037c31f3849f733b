mod corpus;
mod pictures;
mod texts;

#![allow(dead_code)]
mod content;
mod decimal;
mod rules;
mod sim;

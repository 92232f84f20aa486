//! The linkup module.

//! A real desktop: screens, graphics devices, sound and packages.

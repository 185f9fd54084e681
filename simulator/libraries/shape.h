#pragma once

// What is behind a descriptor of a tensor or filter. All zero unless it is of floats, with the channels before the
// rows.
struct shape {
    int count, channels, height, width;
};

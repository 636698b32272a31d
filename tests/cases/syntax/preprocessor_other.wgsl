#pragma once
// error@1:1+7: '#pragma' is for a preprocessor, and WGSL has none; run the project's own first

var<private> x: super::Light;
//                   ^^ error: '::' is for the paths of WESL or naga_oil; link the modules first, or use the plain name

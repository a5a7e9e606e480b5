- recording: healthy-alarming-words-in-log
  fires: ""
- recording: healthy-recovered-with-old-warnings
  fires: ""
- recording: healthy-undeclared-port-and-optional-config
  fires: ""

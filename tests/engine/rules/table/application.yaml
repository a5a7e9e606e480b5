- recording: healthy-recovered-with-old-warnings
  changes: [{log: Pod/accounts, lines: [{times: 5, of: [INFO saved 1, ERROR ledger row 7 is corrupt]}]}]
  fires: logged-error Deployment/accounts
  nearMiss:
    changes: [{log: Pod/accounts, lines: [{times: 5, of: [INFO saved 1, INFO 0 errors in ledger row 7]}]}]
    gives: ""
- recording: healthy-recovered-with-old-warnings
  changes: [{log: Pod/accounts, lines: [{times: 9, of: [ERROR row 7 is locked]}, {times: 60, of: [INFO saved 2]}]}]
  notes: noted
  nearMiss:
    changes: [{log: Pod/accounts, lines: [{times: 60, of: [INFO saved 2]}]}]
    gives: ""

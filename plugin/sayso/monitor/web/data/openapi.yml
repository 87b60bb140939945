# The service makes its routes from this document, and checks every request against it.
openapi: 3.1.0
info:
  title: Sayso monitor
  version: "1"
  description: Says what live conversations entail about their participants, with evidence.
security: [{}, {token: []}]
tags: [{name: questions, description: 'They wait for turns, and stop when their client leaves.'}]

x-shared:
  - &conversation
    {name: conversation, in: path, required: true, schema: {type: string}, description: Any id of yours.}
  - &user {name: user, in: path, required: true, schema: {type: string}, description: The id that turns gave as their `user`.}
  - &history {name: history, in: query, schema: {type: boolean, default: false}, description: Add the ended and lapsed claims.}
  - &claims {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/Claim"}}}}
  - &moment {type: [string, "null"], description: In ISO 8601.}
  - &watch {name: watch, in: path, required: true, schema: {type: string}}
  - &turn {name: turn, in: path, required: true, schema: {type: integer}}
  - &change-id {type: integer, minimum: 0, maximum: 9007199254740991}
  - &alert {name: alert, in: path, required: true, schema: *change-id}
  - &one-watch {name: watch, in: query, schema: {type: string}, description: Only this watch's.}
  - &page-size {name: limit, in: query, schema: {type: integer, minimum: 1, maximum: 1000, default: 100}}
  - &status {type: string, enum: [open, dealt, lapsed, dropped]}
  - &hypothesis {type: [string, array], items: {type: string}, description: "A sentence, or several of which any will do."}
  - &example
    description: A message, or a dialogue as pairs of speaker and text.
    type: [string, array]
    items: {type: array, items: {type: string}}
  - &examples
    type: [object, "null"]
    additionalProperties: false
    properties: {"yes": {type: array, items: *example}, "no": {type: array, items: *example}}
  - &definition
    required: true
    content:
      application/json:
        schema:
          type: object
          required: [hypothesis]
          additionalProperties: false
          properties:
            hypothesis: *hypothesis
            threshold: {type: [number, "null"], description: Hold a change back until it is this sure.}
            ever: {type: boolean, description: "Once entailed, it stays so until it is reset."}
            examples: *examples
        example: {hypothesis: The user is threatening legal action., threshold: 0.8}
  - &error {$ref: "#/components/responses/Error"}
  - &changes {type: array, items: {$ref: "#/components/schemas/Change"}}
  - &evidence {type: array, items: {$ref: "#/components/schemas/Evidence"}}
  - &label {$ref: "#/components/schemas/Label"}
  - &kind {enum: [fact, belief, desire, intent]}
  - &strings {type: array, items: {type: string}}
  - &caused
    description: The changes that this caused.
    content: {application/json: {schema: {type: object, required: [changes], properties: {changes: *changes}}}}

paths:
  /conversations:
    get:
      operationId: list_conversations
      summary: List conversations, the most recently active first.
      parameters:
        - {name: watch, in: query, schema: {type: string}, description: Only those where this watch has the label.}
        - name: label
          in: query
          schema: {type: string, enum: [entailed, contradicted, unknown]}
          description: With a watch, it is `entailed` if left out. Without one, any watch counts.
        - {name: before, in: query, schema: {type: number, minimum: 0, maximum: 1.0e+12}, description: The last page's last `updated`.}
        - {name: id, in: query, schema: {type: string}, description: Only this one. It is a cheap way to learn its `revision`.}
        - {name: q, in: query, schema: {type: string, default: ""}, description: "Words, each of which is part of the id or of some turn, in any case."}
        - *page-size
      responses:
        "200":
          description: One page.
          content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/Summary"}}}}
        default: *error
  /conversations/{conversation}:
    get:
      operationId: get_conversation
      tags: [questions]
      summary: Get the analysed turns, each watch's state and the changes.
      parameters:
        - *conversation
        - {name: last, in: query, schema: {type: integer, minimum: 1, default: 200}, description: How many turns.}
      responses:
        "200":
          description: The conversation.
          content: {application/json: {schema: {$ref: "#/components/schemas/Conversation"}}}
        default: *error
    delete:
      operationId: delete_conversation
      summary: Delete it for good, with its changes, alerts, examples and undelivered webhooks, and the claims that rest on it.
      parameters: [*conversation]
      responses: {"204": {description: It is gone.}, default: *error}
  /conversations/{conversation}/turns:
    post:
      operationId: add_turn
      summary: Add a turn. The first one begins the conversation.
      parameters: [*conversation]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [speaker, text]
              additionalProperties: false
              properties:
                speaker: {type: string}
                text: {type: string}
                id:
                  type: [string, integer, "null"]
                  description: Your id for the turn. Sent again, it gets the same answer and adds nothing. Once its conversation is deleted, it gets 410.
                segment: {type: boolean, description: False keeps the text as one utterance.}
                time: {type: [number, string, "null"], maxLength: 100}
                staff: {type: boolean, description: True shows it as typed by staff. It counts as any other.}
                user:
                  type: [string, "null"]
                  description: Your id for the person who speaks, or to whom the bot speaks. Their claims go into that user's profile.
            example: {speaker: user, text: I want a refund., id: m-17, user: ada}
      responses:
        "200":
          description: The turn is stored. This is its analysis, with the changes that it caused.
          content: {application/json: {schema: {$ref: "#/components/schemas/Turn"}}}
        default: *error
  /conversations/{conversation}/turns/{turn}:
    delete:
      operationId: delete_turn
      summary: Blank a turn for good, also in past evidence, and drop the examples and claims made from it. Indexes stay.
      parameters:
        - *conversation
        - *turn
        - name: epoch
          in: query
          schema: {type: string}
          description: The conversation's, as you saw it. If a late Rasa event may have moved the turn since, the answer is 409.
      responses: {"200": *caused, default: *error}
  /conversations/{conversation}/turns/{turn}/missed/{watch}:
    put:
      operationId: mark_missed
      summary: Say that the watch should have caught this turn, which becomes one of its examples.
      parameters: [*conversation, *turn, *watch]
      responses: {"204": {description: It is marked.}, default: *error}
    delete:
      operationId: unmark_missed
      summary: Take that mark off, with its example.
      parameters: [*conversation, *turn, *watch]
      responses: {"204": {description: It is off.}, default: *error}
  /conversations/{conversation}/ask:
    post:
      operationId: ask
      tags: [questions]
      summary: Ask whether the conversation entails a sentence.
      parameters: [*conversation]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [hypothesis]
              additionalProperties: false
              properties:
                hypothesis: {type: string}
                since: {type: [integer, "null"], description: The first turn that counts.}
                at: {type: [integer, "null"], description: The last turn that counts.}
            example: {hypothesis: The user wants a refund.}
      responses:
        "200":
          description: The verdict.
          content: {application/json: {schema: {$ref: "#/components/schemas/Verdict"}}}
        default: *error
  /conversations/{conversation}/find:
    post:
      operationId: find
      tags: [questions]
      summary: Find the values of a pattern's ?variables.
      parameters: [*conversation]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              {type: object, required: [pattern], additionalProperties: false, properties: {pattern: {type: string}}}
            example: {pattern: "The user lives in ?place"}
      responses:
        "200":
          description: The matches, best first.
          content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/Match"}}}}
        default: *error
  /conversations/{conversation}/profile/{speaker}:
    get:
      operationId: profile
      tags: [questions]
      summary: List what a participant stands behind.
      parameters:
        - *conversation
        - {name: speaker, in: path, required: true, schema: {type: string}}
        - *history
      responses:
        "200": {description: "The claims, oldest first.", content: *claims}
        default: *error
  /conversations/{conversation}/graph:
    get:
      operationId: graph
      tags: [questions]
      summary: Get the clause graph of some turns.
      parameters:
        - *conversation
        - {name: since, in: query, schema: {type: integer, minimum: 0, default: 0}, description: The first turn.}
        - {name: limit, in: query, schema: {type: integer, minimum: 1, maximum: 200, default: 50}}
      responses:
        "200":
          description: Utterances and terms as nodes, and relations as edges.
          content: {application/json: {schema: {$ref: "#/components/schemas/Graph"}}}
        default: *error
  /conversations/{conversation}/watches/{watch}/reset:
    post:
      operationId: reset_watch
      summary: Mark a watch as dealt with here, so that only later turns count for it.
      parameters: [*conversation, *watch]
      responses: {"200": *caused, default: *error}
  /users:
    get:
      operationId: list_users
      summary: List the users that turns have named, the most recently active first.
      parameters:
        - {name: q, in: query, schema: {type: string, default: ""}, description: Part of the id.}
        - *page-size
      responses:
        "200":
          description: The users.
          content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/User"}}}}
        default: *error
  /users/{user}/profile:
    get:
      operationId: user_profile
      tags: [questions]
      summary: List or search what a user stands behind now, across all of their conversations.
      parameters:
        - *user
        - {name: q, in: query, schema: {type: string}, description: "Any line of up to 200 characters. Of the claims that hold, those that bear most on it come first."}
        - {name: limit, in: query, schema: {type: integer, minimum: 1}, description: "If left out, 5 with `q`, and otherwise all."}
        - *history
      responses:
        "200": {description: "The claims, oldest first unless there is a `q`. A user whom no turn names has none.", content: *claims}
        default: *error
  /users/{user}/profile/{claim}:
    delete:
      operationId: forget_claim
      summary: Forget a claim for good. Its turn stays in the conversation, and is never read into the profile again.
      parameters:
        - *user
        - {name: claim, in: path, required: true, schema: {type: string}, description: "A claim's id, or a sentence such as: The user has asthma."}
      responses:
        "200": {description: "The claims that were forgotten, which may be none.", content: *claims}
        default: *error
  /watches:
    get:
      operationId: list_watches
      summary: List the watches, which apply to every conversation.
      responses:
        "200":
          description: The watches, oldest first.
          content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/Watch"}}}}
        default: *error
  /watches/{watch}:
    put:
      operationId: put_watch
      summary: Add a watch, or replace its definition. Its alerts, resets and marks stay.
      description: >-
        It applies at once to the 25 most recent conversations, in the background to those where it has an open
        alert, and to any other at its next turn.
      parameters: [*watch]
      requestBody: *definition
      responses:
        "200":
          description: The watch, with warnings if it is unlikely to fire as you hope.
          content: {application/json: {schema: {$ref: "#/components/schemas/Watch"}}}
        default: *error
    delete:
      operationId: delete_watch
      summary: Remove a watch, with its alerts and marks. Its past changes stay.
      parameters: [*watch]
      responses: {"204": {description: It is gone.}, default: *error}
  /watches/{watch}/preview:
    post:
      operationId: preview_watch
      tags: [questions]
      summary: See what a definition would catch in the most recent conversations. Nothing is stored.
      parameters:
        - *watch
        - {name: limit, in: query, schema: {type: integer, minimum: 1, maximum: 200, default: 25}}
      requestBody: *definition
      responses:
        "200":
          description: The outcome, with the marks that the watch of this name has, and whatever was dealt with.
          content: {application/json: {schema: {$ref: "#/components/schemas/Preview"}}}
        default: *error
  /alerts:
    get:
      operationId: list_alerts
      summary: List alerts, newest first.
      parameters:
        - *one-watch
        - {name: status, in: query, schema: *status}
        - {name: before, in: query, schema: *change-id, description: The last page's last `id`.}
        - *page-size
      responses:
        "200":
          description: One page.
          content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/Alert"}}}}
        default: *error
  /alerts/counts:
    get:
      operationId: count_alerts
      summary: Count each watch's alerts and marks.
      parameters:
        - name: today
          in: query
          schema: {type: number, minimum: 0, maximum: 1.0e+12}
          description: When your day began, in seconds since 1970. It is midnight in UTC if left out.
        - {name: days, in: query, schema: {type: integer, minimum: 1, maximum: 366, default: 14}}
      responses:
        "200":
          description: The counts, oldest watch first.
          content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/Counts"}}}}
        default: *error
  /alerts/{alert}/dealt:
    put:
      operationId: deal_with_alert
      summary: Mark this alert as dealt with. The answer is 409 if it is not open.
      parameters:
        - *alert
        - name: seen
          in: query
          schema: {type: integer, minimum: 0, default: 0}
          description: How many turns you have seen, or else those up to the alert. Later ones can raise a new alert.
      responses: {"200": *caused, default: *error}
    delete:
      operationId: reopen_alert
      summary: Undo that. The answer is 409 if it no longer holds, or the watch has a newer alert there.
      parameters: [*alert]
      responses: {"200": *caused, default: *error}
  /alerts/{alert}/mark:
    put:
      operationId: mark_alert
      summary: Say whether the alert was right. Its evidence becomes one of the watch's examples.
      parameters: [*alert]
      requestBody:
        required: true
        content:
          application/json:
            schema: {type: object, required: [mark], additionalProperties: false, properties: {mark: {enum: [right, wrong]}}}
            example: {mark: right}
      responses: {"204": {description: It is marked.}, default: *error}
    delete:
      operationId: unmark_alert
      summary: Take the mark off, with its example.
      parameters: [*alert]
      responses: {"204": {description: It is off.}, default: *error}
  /cases:
    get:
      operationId: export_cases
      tags: [questions]
      summary: Export the marks as cases, which `sayso eval` reads.
      parameters: [*one-watch]
      responses:
        "200": {description: One JSON object a line., content: {application/jsonl: {schema: {type: string}}}}
        default: *error
  /changes:
    get:
      operationId: list_changes
      summary: List the changes of all conversations, oldest first.
      parameters:
        - {name: after, in: query, schema: {<<: *change-id, default: 0}}
        - {name: limit, in: query, schema: {type: integer, minimum: 1, maximum: 1000, default: 1000}}
      responses:
        "200": {description: One page., content: {application/json: {schema: *changes}}}
        default: *error
  /events:
    get:
      operationId: stream_changes
      summary: Follow the changes as server-sent events, from now or after an id.
      parameters:
        - {name: Last-Event-ID, in: header, schema: *change-id}
        - {name: after, in: query, schema: *change-id}
      responses:
        "200":
          description: Events of the type `change`. Each has a Change as its data, and that change's id.
          content: {text/event-stream: {schema: {type: string}}}
        default: *error
  /rasa/events:
    post:
      operationId: take_rasa_events
      summary: Take Rasa's flat events. A late one is put in its place by its timestamp. Sending them again does nothing, so do that after any answer but 200.
      description: A message may name its `user`, as a turn does.
      requestBody:
        required: true
        content:
          application/json:
            schema: {type: array, maxItems: 1000}
            example: [{sender_id: ada, event: user, text: I want a refund., timestamp: 1767225600.5}]
      responses:
        "200":
          description: How many were taken, and how many were malformed.
          content:
            application/json:
              schema: {type: object, properties: {taken: {type: integer}, set_aside: {type: integer}}}
        default: *error
  /health:
    get:
      operationId: health
      summary: Say whether a turn would be taken now.
      security: []
      responses:
        "200":
          description: It would. The answer is 503 if the database cannot be written to, or the service is stuck, overloaded or stopping.
          content: {application/json: {schema: {type: object, properties: {status: {const: ok}}}}}
        default: *error
  /metrics:
    get:
      operationId: metrics
      summary: Get this process's metrics for Prometheus.
      responses: {"200": {description: The metrics., content: {text/plain: {schema: {type: string}}}}, default: *error}
  /openapi.json:
    get:
      operationId: openapi
      summary: Get this document.
      security: []
      responses: {"200": {description: It., content: {application/json: {schema: {type: object}}}}, default: *error}

webhooks:
  change:
    post:
      summary: A change, signed as Standard Webhooks specifies, at each address given with --webhook.
      requestBody: {content: {application/json: {schema: {$ref: "#/components/schemas/Change"}}}}
      responses: {"2XX": {description: Delivered. Any other answer is retried.}, "410": {description: Nothing more is sent until the next start.}}

components:
  securitySchemes:
    token: {type: http, scheme: bearer, description: Needed if the service was started with a token.}
  responses:
    Error:
      description: A 4xx names the mistake and its fix. After 429 or 503, wait for Retry-After and try again.
      content: {application/json: {schema: {type: object, required: [error], properties: {error: {type: string}}}}}
  schemas:
    Label: {enum: [entailed, contradicted, unknown]}
    Evidence:
      type: object
      required: [turn, speaker, quote, reading]
      properties:
        {turn: {type: integer}, speaker: {type: string}, quote: {type: string}, reading: {type: [string, "null"]}}
    Verdict:
      type: object
      required: [hypothesis, label, probabilities, kind, evidence, proof]
      properties:
        hypothesis: {type: string}
        label: *label
        probabilities: {type: object, additionalProperties: {type: number}}
        kind: *kind
        evidence: *evidence
        proof:
          type: object
          properties:
            steps: {type: array, items: {type: object, properties: {reasoner: {type: string}, text: {type: string}}}}
    Change:
      type: object
      required: [id, conversation, turn, cause, time, name, before, verdict]
      properties:
        id: {type: integer, description: It rises in the order in which changes were stored.}
        conversation: {type: string}
        turn: {type: integer, description: The conversation's last turn at the time.}
        cause: {enum: [turn, watch, reset, deletion, restart]}
        time: {type: number, description: Seconds since 1970.}
        name: {type: string}
        before: *label
        verdict: {$ref: "#/components/schemas/Verdict"}
    Utterance:
      type: object
      required: [text, fluent, act, nsu, readings, clauses]
      properties:
        text: {type: string}
        fluent: {type: string}
        english: {type: boolean}
        act: {type: string}
        act_probabilities: {type: object, additionalProperties: {type: number}}
        nsu: {type: [string, "null"]}
        clauses: *strings
        readings:
          type: array
          items: {type: object, properties: {text: {type: string}, probability: {type: number}, clauses: *strings}}
    Turn:
      type: object
      required: [index, speaker, text, utterances, changes]
      properties:
        index: {type: integer}
        speaker: {type: string}
        text: {type: string}
        time: {type: [number, string, "null"]}
        staff: {type: boolean}
        user: {type: [string, "null"], description: "In a conversation's turns, the one that it named."}
        utterances: {type: array, items: {$ref: "#/components/schemas/Utterance"}}
        changes: *changes
    Match:
      type: object
      required: [bindings, probability, evidence]
      properties:
        bindings: {type: object, additionalProperties: {type: string}}
        probability: {type: number}
        evidence: *evidence
    Claim:
      type: object
      required: [id, text, kind, topic, span, said_at, lapses_at, probability, since, until, evidence]
      properties:
        id: {type: string}
        text: {type: string}
        speaker: {type: string}
        kind: *kind
        probability: {type: number}
        topic: {type: string, description: "Such as `health`, `family`, `work` or `other`."}
        span:
          enum: [lasting, current, passing]
          description: It holds until it is changed; it is a plan, a wish or an open problem; or it is a mood or what someone is doing.
        said_at: {<<: *moment, description: "When it was last said, in ISO 8601."}
        lapses_at: {<<: *moment, description: "When it ceases to hold by itself, in ISO 8601."}
        since: {type: integer, description: The turn of its first quote.}
        until: {type: [integer, "null"], description: Null while it holds.}
        evidence:
          type: array
          items:
            allOf: [{$ref: "#/components/schemas/Evidence"}]
            properties:
              conversation: {type: [string, "null"], description: "In a user's profile, the one that has the turn."}
              said_at: *moment
    User:
      type: object
      required: [id, conversations, updated]
      properties:
        {id: {type: string}, conversations: {type: integer}, updated: {type: number}}
    Watch:
      type: object
      required: [name, hypothesis, threshold, ever, examples]
      properties:
        name: {type: string}
        hypothesis: *hypothesis
        threshold: {type: [number, "null"]}
        ever: {type: boolean}
        examples: {<<: *examples, description: Those of its definition. The ones from marks are at /cases.}
        warnings: *strings
    Preview:
      type: object
      required: [checked, caught, lost, warnings]
      properties:
        checked: {type: integer}
        caught:
          type: array
          items: {type: object, properties: {conversation: {type: string}, verdict: {$ref: "#/components/schemas/Verdict"}}}
        lost: {<<: *strings, description: The conversations whose open alert it would not catch.}
        warnings: *strings
    Alert:
      type: object
      required: [id, conversation, name, turn, time, since, status, closed, mark, verdict]
      properties:
        id: {type: integer, description: That of the change that raised it.}
        conversation: {type: string}
        name: {type: string}
        turn: {type: integer}
        time: {type: number}
        since: {type: integer, description: The first turn that counted for it.}
        status: {<<: *status, description: "`lapsed` no longer holds, and `dropped` went with an edit of the watch."}
        closed: {type: [number, "null"], description: When it stopped being open.}
        mark: {enum: [right, wrong, null]}
        verdict: {$ref: "#/components/schemas/Verdict"}
    Counts:
      type: object
      required: [name, open, total, days, right, wrong, missed, rechecking]
      properties:
        name: {type: string}
        open: {type: integer}
        total: {type: integer}
        days: {type: array, items: {type: integer}, description: The alerts of each 24 hours. Today is last.}
        right: {type: integer}
        wrong: {type: integer}
        missed: {type: integer}
        rechecking: {type: integer, description: The conversations still to be checked since it was edited.}
    Summary:
      type: object
      required: [id, revision, turns, started, updated, last, labels]
      properties:
        id: {type: string}
        revision: {type: integer, description: It rises whenever the conversation changes.}
        turns: {type: integer}
        started: {type: number}
        updated: {type: number}
        last: {type: object, properties: {speaker: {type: string}, text: {type: string}}}
        found:
          type: object
          description: With `q`, the first turn that has its longest word.
          properties: {turn: {type: integer}, speaker: {type: string}, text: {type: string}}
        labels: {type: object, additionalProperties: *label, description: The watches that are not unknown.}
    Conversation:
      type: object
      required: [id, revision, start, speakers, turns, watches, changes, alerts, missed]
      properties:
        id: {type: string}
        epoch: {type: string, description: "It changes with each deletion, reset, restart and late event. Drop what you derived before."}
        revision: {type: integer}
        start: {type: integer, description: "The first turn that counts: the one after Rasa's last /restart."}
        started: {type: number}
        updated: {type: number}
        speakers: *strings
        users: {<<: *strings, description: Those that its turns name.}
        turns: {type: array, items: {$ref: "#/components/schemas/Turn"}}
        changes: *changes
        alerts: {type: array, items: {$ref: "#/components/schemas/Alert"}}
        missed: {type: array, items: {type: object, properties: {name: {type: string}, turn: {type: integer}}}}
        watches:
          type: object
          additionalProperties:
            type: object
            properties:
              label: {<<: *label, description: The label last reported. A threshold may hold the verdict's back.}
              since: {type: integer, description: The first turn after its last reset.}
              verdict: {$ref: "#/components/schemas/Verdict"}
    Graph:
      type: object
      required: [nodes, edges]
      properties:
        nodes:
          type: array
          items:
            type: object
            required: [id, turn, sort, name, phrase, properties, positive]
            properties:
              id: {type: integer}
              turn: {type: integer}
              sort: {enum: [utterance, event, entity, variable]}
              name: {type: string, description: "A lemma, or an utterance's act."}
              phrase: {type: string}
              properties: *strings
              positive: {type: boolean}
              speaker: {type: string}
              tense: {type: [string, "null"]}
              mood: {type: [string, "null"]}
        edges:
          type: array
          items:
            type: object
            properties: {predicate: {type: string}, source: {type: integer}, target: {type: integer}}

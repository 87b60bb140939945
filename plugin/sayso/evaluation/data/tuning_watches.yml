# The watches that teaching's constants were fitted on. They share no corpus with taught_watches.yml.

commands:
  The user wants something to be deleted.:
    corpus: hwu64
    "yes": [alarm_remove, calendar_remove, lists_remove]
    "no": [alarm_set, calendar_set, lists_createoradd, lists_query, alarm_query]
  The user wants less light or less sound.:
    corpus: hwu64
    "yes": [iot_hue_lightdim, iot_hue_lightoff, audio_volume_down, audio_volume_mute]
    "no": [iot_hue_lightup, iot_hue_lighton, audio_volume_up, iot_hue_lightchange]
  The user wants to hear spoken audio.:
    corpus: hwu64
    "yes": [play_audiobook, play_podcasts]
    "no": [play_music, play_game, music_query, music_settings]
  The user wants to get a message out.:
    corpus: hwu64
    "yes": [email_sendemail, social_post]
    "no": [email_query, social_query, email_querycontact, email_addcontact]
  The user is buying something.:
    corpus: hwu64
    "yes": [takeaway_order, transport_ticket, transport_taxi]
    "no": [takeaway_query, transport_query, transport_traffic, cooking_recipe]
  The user did not follow what was said.:
    corpus: hwu64
    "yes": [general_explain, general_repeat]
    "no": [general_confirm, general_negate, general_affirm, general_dontcare]
  The user is looking for somewhere to go.:
    corpus: hwu64
    "yes": [recommendation_events, recommendation_locations]
    "no": [calendar_query, news_query, transport_traffic, weather_query]
  The user checks their plans.:
    corpus: hwu64
    "yes": [calendar_query, alarm_query]
    "no": [calendar_set, alarm_set, datetime_query, calendar_remove]

bargaining:
  The user says why they need something.:
    corpus: casino
    "yes": [self-need, other-need]
    "no": [no-need, promote-coordination, vouch-fair, uv-part]
  The user can do without something.:
    corpus: casino
    "yes": [no-need]
    "no": [self-need, other-need, elicit-pref]
  The user asks what the listener would prefer.:
    corpus: casino
    "yes": [elicit-pref]
    "no": [small-talk, promote-coordination]
  The user appeals to fairness.:
    corpus: casino
    "yes": [vouch-fair]
    "no": [promote-coordination, self-need, showing-empathy]
  The user makes small talk.:
    corpus: casino
    "yes": [small-talk]
    "no": [elicit-pref, promote-coordination, no-need]

answers to a bot:
  The user asks for another option.:
    corpus: sgd
    "yes": [REQUEST_ALTS]
    "no": [REQUEST, SELECT]
  The user settles on what was offered.:
    corpus: sgd
    "yes": [SELECT, AFFIRM_INTENT]
    "no": [NEGATE_INTENT, REQUEST_ALTS, REQUEST, INFORM]
  The user is finished.:
    corpus: sgd
    "yes": [GOODBYE, THANK_YOU, NEGATE]
    "no": [AFFIRM, AFFIRM_INTENT, INFORM_INTENT]
  The user starts a new task.:
    corpus: sgd
    "yes": [INFORM_INTENT]
    "no": [INFORM, REQUEST, REQUEST_ALTS]
  The user says when they must arrive.:
    corpus: multiwoz
    "yes": [train-arriveBy, taxi-arriveBy]
    "no": [train-leaveAt, taxi-leaveAt, restaurant-time, train-day]
  The user says what a hotel must offer.:
    corpus: multiwoz
    "yes": [hotel-parking, hotel-internet, hotel-stars]
    "no": [hotel-name, hotel-people, hotel-day, hotel-stay, restaurant-food]

speech:
  The user gives an opinion of a particular film.:
    corpus: ccpe
    "yes": [ENTITY_PREFERENCE+MOVIE_OR_SERIES]
    "no": [ENTITY_OTHER+MOVIE_OR_SERIES, ENTITY_DESCRIPTION+MOVIE_OR_SERIES, ENTITY_NAME+MOVIE_OR_SERIES]
  The user talks about a kind of film.:
    corpus: ccpe
    "yes": [ENTITY_PREFERENCE+MOVIE_GENRE_OR_CATEGORY]
    "no": [ENTITY_PREFERENCE+MOVIE_OR_SERIES, ENTITY_OTHER+MOVIE_OR_SERIES]

speech that the reader never saw:
  The user gives an opinion.:
    corpus: swda
    "yes": [sv]
    "no": [sd]
  The user reacts with feeling.:
    corpus: swda
    "yes": [ba]
    "no": [b, bk, bh, b^m]
  The user asks an open question.:
    corpus: swda
    "yes": [qw, qo]
    "no": [qy, qy^d, qh]
  The user is unsure what to say.:
    corpus: swda
    "yes": [h, ^h]
    "no": [sv, bk, ^2]
  The user is ending the call.:
    corpus: swda
    "yes": [fc]
    "no": [fp, ba, sd]
  The user sums up what the listener said.:
    corpus: swda
    "yes": [bf]
    "no": [sd, sv, qy]

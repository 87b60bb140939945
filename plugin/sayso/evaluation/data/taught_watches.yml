# Watches for `sayso measure teaching`. A message is a `yes` or a `no` by its corpus's own label, and each `no`
# is a near miss. The reader was trained on none of these messages and none of these wordings.

other messages of corpora that the reader was trained on:
  The user complains of a fee that they have had to pay.:
    corpus: banking77
    "yes": [card_payment_fee_charged, transfer_fee_charged, cash_withdrawal_charge, extra_charge_on_statement]
    "no": [top_up_by_card_charge, top_up_by_bank_transfer_charge, exchange_charge, transaction_charged_twice,
           wrong_amount_of_cash_received, card_payment_wrong_exchange_rate]
  A transaction of the user's was refused.:
    corpus: banking77
    "yes": [declined_card_payment, declined_cash_withdrawal, declined_transfer, failed_transfer, top_up_failed,
            beneficiary_not_allowed]
    "no": [pending_card_payment, pending_cash_withdrawal, pending_transfer, pending_top_up, transfer_timing,
           cancel_transfer]
  The user needs advice on looking after a car.:
    corpus: clinc150
    "yes": [oil_change_how, oil_change_when, tire_change, tire_pressure, jump_start]
    "no": [car_rental, traffic, uber, directions, distance, mpg]
  The user wants something to be booked.:
    corpus: clinc150
    "yes": [book_flight, book_hotel, car_rental, restaurant_reservation, uber]
    "no": [confirm_reservation, cancel_reservation, accept_reservations, flight_status, travel_suggestion]
  The user wants to sit somewhere else on the plane.:
    corpus: multidogo
    "yes": [changeseatassignment]
    "no": [getseatinfo, getboardingpass, bookflight]

corpora that the reader never saw:
  The user wants to know where the restaurant is.:
    corpus: dstc2
    "yes": [request-addr, request-area, request-postcode]
    "no": [request-phone, request-food, request-pricerange, inform-area-north, inform-area-south]
  The user has no preference.:
    corpus: dstc2
    "yes": [inform-this-dontcare, inform-area-dontcare, inform-food-dontcare, inform-pricerange-dontcare]
    "no": [negate, reqalts, inform-pricerange-moderate, inform-area-east, inform-area-west]
  The user tells the listener which way to go.:
    corpus: maptask
    "yes": [instruct]
    "no": [explain, check, query_w]
  The user makes a suggestion.:
    corpus: mrda
    "yes": [s^cs]
    "no": [s^df, s^e, s^cc]
  The user disagrees.:
    corpus: mrda
    "yes": [s^ar, s^nd, s^ng]
    "no": [s^aa, s^na, s^no]

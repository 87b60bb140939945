# What `sayso serve --demo` plays. The people and companies are made up.
watches:
  legal threat: The user is threatening legal action.
  cancellation: The user wants to cancel their subscription.
  refund: The user wants a refund.
  wants a person: The user wants to speak to a human.
  damaged goods: The user received a damaged item.
  allergy: The user has a food allergy.

conversations:
  delivery:
    - bot: Hello, this is Oakline Furniture. How can I help?
    - user: The table that you delivered to me is damaged.
    - bot: I'm sorry about that. Do you want a replacement?
    - user: "no"
    - bot: Do you want a refund?
    - user: yes please
    - bot: Refunds take up to thirty days.
    - user: That is too long. I will sue you if I don't get my money this week.
  broadband:
    - user: I want to cancel my subscription.
    - bot: I can help with that. Are you moving house?
    - user: yeah
    - bot: Where are you moving?
    - user: to Leeds
    - bot: We cover Leeds, and moving your line is free.
    - user: Oh, good. Then I don't want to cancel my subscription.
    - bot: I'll book an engineer. Which day do you prefer?
    - user: Friday
  restaurant:
    - bot: Welcome to Saffron. Would you like to book a table?
    - user: "yes"
    - bot: Do you have a food allergy?
    - user: I do. I'm allergic to peanuts.
    - bot: I'll tell the kitchen. Are you vegetarian?
    - user: not really
    - bot: When do you want to come?
    - user: at 7, uh, I mean at 8
    - bot: Your table is booked for 8.
  bank:
    - user: I lost my card yesterday.
    - bot: Would you like to see your balance?
    - user: No. I want to speak to a human.
    - bot: I'm connecting you now.
    - agent: Hello, this is Priya. I have frozen your card. Do you need a new one?
    - user: yes please
  hotel:
    - user: Hi, I have a booking for next weekend.
    - bot: I found it. Do you need a parking space?
    - user: nope
    - bot: Are you bringing a pet?
    - user: Yes. I have a small dog.
    - bot: Dogs are welcome. See you on Saturday.
  airline:
    - user: My flight to Lisbon was cancelled this morning.
    - bot: I'm sorry. Do you want a voucher?
    - user: No, I want a refund.
    - bot: There is also a seat on the evening flight.
    - user: I'll take that seat. I don't want a refund any more.
    - bot: You are booked on the evening flight.

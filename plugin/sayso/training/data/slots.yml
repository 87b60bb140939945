# Hypotheses about the slots of the Schema-Guided Dialogue corpus, by domain. {} is the slot's value.
Alarm:
  new_alarm_time: ["The user wants an alarm at {}.", "The alarm should go off at {}."]
Banks:
  recipient_name: ["The user wants to send money to {}.", "The transfer is for {}."]
  transfer_amount: ["The user wants to transfer {}.", "The user is sending {}."]
Buses:
  from_location: ["The user is leaving from {}.", "The user wants a bus from {}."]
  to_location: ["The user is travelling to {}.", "The user wants a bus to {}."]
  travelers: ["The user needs bus tickets for {}.", "The user's party on the bus numbers {}."]
Events:
  city_of_event: ["The user is looking for events in {}.", "The user wants something to do in {}."]
  number_of_seats: ["The number of event tickets that the user wants is {}."]
Flights:
  origin_city: ["The user is flying from {}.", "The user wants a flight out of {}."]
  destination_city: ["The user wants to fly to {}.", "The user's destination is {}."]
  return_date: ["The user wants to fly back on {}."]
Homes:
  area: ["The user is looking for a home in {}.", "The user wants to live in {}."]
  number_of_beds: ["The user wants a {}-bedroom home."]
Hotels:
  destination: ["The user needs a hotel in {}.", "The user wants to stay in {}."]
  location: ["The user is looking for a hotel in {}.", "The user plans to stay in {}."]
  check_in_date: ["The user wants to check in on {}."]
Media:
  subtitle_language: ["The user wants subtitles in {}."]
Music:
  playback_device: ["The user wants the music played on the {}."]
RentalCars:
  pickup_city: ["The user wants to rent a car in {}."]
  pickup_time: ["The user will collect the car at {}.", "The user wants to pick the car up at {}."]
Restaurants:
  location: ["The user wants to eat in {}.", "The user is looking for a restaurant in {}."]
  number_of_seats: ["The user wants a table for {}.", "The booking is for {}."]
  time: ["The user wants a table at {}.", "The user wants to eat at {}."]
RideSharing:
  destination: ["The user needs a ride to {}.", "The user is going to {}."]
Services:
  appointment_time: ["The user wants an appointment at {}."]
  city: ["The user is looking for a therapist in {}."]
